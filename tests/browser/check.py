#!/usr/bin/env python3
"""check.py PROGRAM: lays out each sample's HTML report in headless Chromium, at phone and desktop width."""

import html
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
WIDTHS = (360, 1100)

# A report allows no script, so a page around it does the measuring. A frame can also be narrower than any window.
MEASURE = """
<script>
addEventListener('load', () => {
  const faults = [];
  for (const frame of document.querySelectorAll('iframe')) {
    const page = frame.contentDocument;
    const fault = text => faults.push(`at ${frame.width} px: ${text}`);
    page.querySelectorAll('details').forEach(fold => fold.open = true);
    if (page.documentElement.scrollWidth > page.documentElement.clientWidth) fault('the page scrolls sideways');
    if (!(page.querySelector('.verdict')?.getBoundingClientRect().top < 200)) fault('the verdict does not lead');
    if (page.querySelector('script, link, [src], [href]')) fault('it refers to something outside itself');
    if (!page.querySelector('svg')) fault('it has no chart');
    for (const label of page.querySelectorAll('figure text')) {
      const box = label.getBoundingClientRect(), chart = label.ownerSVGElement.getBoundingClientRect();
      const inside = box.left >= chart.left - 1 && box.right <= chart.right + 1
          && box.top >= chart.top - 1 && box.bottom <= chart.bottom + 1;
      if (!inside) fault(`the label "${label.textContent}" is cut off`);
      if (Math.max(box.height, box.width) < 9) fault(`the label "${label.textContent}" is too small`);
    }
  }
  document.body.textContent = 'FAULTS' + JSON.stringify(faults) + 'END';
});
</script>
"""


def faults_of(report: str, folder: Path) -> list[str]:
    frames = "".join(f'<iframe width="{width}" height="700" srcdoc="{html.escape(report)}"></iframe>' for width in WIDTHS)
    page = folder / "page.html"
    page.write_text(f'<!DOCTYPE html><meta charset="utf-8">{MEASURE}<body>{frames}', encoding="utf-8")
    command = ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
               "--disable-background-networking", "--disable-component-update", f"--user-data-dir={folder / 'profile'}"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    dom = subprocess.run([*command, "--dump-dom", page.as_uri()], capture_output=True, timeout=120, check=True).stdout
    found = re.search(r"<body>FAULTS(\[.*\])END", dom.decode())
    return json.loads(html.unescape(found[1])) if found else ["the page was not measured"]


def main(program: str) -> int:
    logs = sorted(SAMPLES.rglob("*.turns"))
    failed = 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for log in logs:
            report = subprocess.run([program, "score", log, "--format", "html"], capture_output=True, check=False).stdout
            faults = faults_of(report.decode(), Path(folder))
            failed += bool(faults)
            for fault in faults:
                print(f"{log.name}: {fault}")
    print(f"browser: {len(logs) - failed} passed, {failed} failed")
    return 1 if failed or not logs else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
