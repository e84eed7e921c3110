/** The engine counts columns in code points, and CodeMirror in UTF-16 units. */

import type { Text } from '@codemirror/state';

export function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  let units = 0;
  for (let points = 1; points < column && units < text.length; points++)
    units += (text.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  return from + units;
}

export function rangeOf(doc: Text, at: { line: number; column: number; width: number }): { from: number; to: number } {
  return { from: offsetOf(doc, at.line, at.column), to: offsetOf(doc, at.line, at.column + at.width) };
}

export function cursorAt(doc: Text, offset: number): { line: number; column: number } {
  const line = doc.lineAt(offset);
  return { line: line.number, column: [...line.text.slice(0, offset - line.from)].length + 1 };
}
