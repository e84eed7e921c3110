import type { Addition, Form, Message } from '../engine/protocol';
import type { Game } from '../keeping/game';
import type { RefusedOffer } from '../keeping/work';
import { Messages, placeOf, SecretChoices } from '../parts/messages';
import type { Links } from '../parts/report';
import { type Adding, formOf } from './adding';

const MOST_CHANGES = 8;

const figure = (value: number | string | null): string =>
  typeof value === 'number' ? value.toLocaleString('en', { maximumFractionDigits: 2 }) : (value ?? 'none');

function Changes({ data: { changes: all = [], left = [], assumptions = [] } }: Pick<Addition, 'data'>) {
  const stepOf = ({ before, after }: (typeof all)[number]): number => Number(after) - Number(before);
  // An army's men lost say nothing more, when they moved just as one arm's did.
  const arms = all.filter(({ figure: what }) => what.endsWith(' lost') && what !== 'men lost');
  const changes = all.filter(
    (each) => each.figure !== 'men lost' || !arms.some((arm) => arm.name === each.name && stepOf(arm) === stepOf(each)),
  );
  // A new turn moves every score a little, which must not crowd out the rest.
  const sizeOf = (each: (typeof all)[number]): number => Math.abs(stepOf(each)) || Number.MAX_VALUE;
  if (changes.length > MOST_CHANGES) changes.sort((a, b) => sizeOf(b) - sizeOf(a));
  return (
    <ul class="changes">
      {left.slice(0, MOST_CHANGES).map(({ name, strength, measure }) => (
        <li key={name}>
          {name} has <b>{figure(strength)}</b>{' '}
          {strength === 1 ? ({ men: 'man', guns: 'gun' }[measure] ?? measure) : measure} left
        </li>
      ))}
      {changes.slice(0, MOST_CHANGES).map(({ figure: what, name, before, after }) => (
        <li key={`${what} ${name}`}>
          {name} {what} {before !== null && `${figure(before)} → `}
          <b>{figure(after)}</b>
        </li>
      ))}
      {changes.length === 0 && <li>No score or result changes.</li>}
      {changes.length > MOST_CHANGES && <li>and {changes.length - MOST_CHANGES} more</li>}
      {assumptions.length > 0 && <li class="soft">Assumed: {assumptions.map(({ key }) => key).join(', ')}</li>}
    </ul>
  );
}

/** That the log is sealed is no news. */
const newsOf = ({ verdict, seal }: Addition): string[] =>
  verdict.slice(1).filter((line) => !seal.code || seal.is_broken || !line.includes(seal.code));

function Lines({ lines }: { lines: string }) {
  const [first = '', ...more] = lines.trim().split('\n');
  return (
    <>
      <code>{first}</code>
      {more.length > 0 && ` and ${more.length} more`}
    </>
  );
}

const button = (words: string, act: () => void) => (
  <button type="button" class="fix" onClick={act}>
    {words}
  </button>
);

interface Props {
  game: Game;
  adding: Adding;
  links: Links;
}

function Refused({ refusal, adding, links }: Props & { refusal: RefusedOffer }) {
  const { offer, lines, objection, messages, mayForce, isBackInForm } = refusal;
  const place = (message: Message) =>
    messages.some((each) => each === message && each.isOld) && (
      <button type="button" class="link" onClick={() => links.goTo(message.file, message.line)}>
        Already in {placeOf(message)}:
      </button>
    );
  const actions = (message: Message) => {
    const nth = messages.find((each) => each === message)?.nth;
    if (nth === undefined) return null;
    const settle = (comment: string): void =>
      adding.retry(refusal, { comments: { ...offer.comments, [nth]: comment } });
    return <SecretChoices action={message.action} settle={settle} />;
  };
  return (
    <div class="outcome refused">
      <p>
        <b>Not added</b> {objection ?? <Lines lines={lines} />}
        {mayForce && button('Add it all the same', () => adding.retry(refusal, { force: true }))}
        {!isBackInForm && button('Put it back in the form', () => adding.putBack(refusal))}
        {button('Dismiss', () => adding.dismiss(refusal))}
      </p>
      <Messages messages={messages} place={place} actions={actions} />
    </div>
  );
}

/** What became of the entries: each that was refused, and the latest that were added or taken back. */
export function Outcomes({ forms, isForOneSide, ...props }: Props & { forms: Form[]; isForOneSide: boolean }) {
  const { game, adding } = props;
  // One that can no longer be put right, as after the game's end, waits unseen in case that is undone.
  const isLive = ({ offer, isUntimely }: RefusedOffer): boolean =>
    isUntimely || !forms.find(({ key }) => key === formOf(offer))?.needs;
  const { files, added, takenBack } = adding.latest.value;
  const isNews = files === game.files;
  // A line of a save, or what it changed, may tell of the enemy.
  if (isForOneSide)
    return (
      <div class="outcomes" role="status">
        {game.work.refusals.filter(isLive).map((refusal, i) => (
          <Refused
            key={`refusal ${i.toString()}`}
            refusal={
              refusal.offer.form ? refusal : { ...refusal, messages: [], objection: 'The reason tells of both armies.' }
            }
            {...props}
          />
        ))}
        {isNews && added && (
          <p class="outcome">
            <b>Added</b> to the log. {button('Undo this entry', adding.undo)}
          </p>
        )}
      </div>
    );
  return (
    <div class="outcomes" role="status">
      {game.work.refusals.filter(isLive).map((refusal, i) => (
        <Refused key={`refusal ${i.toString()}`} refusal={refusal} {...props} />
      ))}
      {isNews && takenBack.length > 0 && (
        <div class="outcome">
          {takenBack.map((lines, i) => (
            <p key={`entry ${i.toString()}`}>
              <b>Taken back</b> <Lines lines={lines} />
            </p>
          ))}
        </div>
      )}
      {isNews && added && (
        <div class="outcome">
          <p>
            <b>Added</b> <Lines lines={added.lines} />
            {game.work.saved.files.length > 1 && ` to ${added.part}`}
            {button('Undo this entry', adding.undo)}
          </p>
          {added.remark && <p>{added.remark}</p>}
          <Messages messages={added.addition.messages} place={() => null} />
          {newsOf(added.addition).map((news) => (
            <p key={news} class="news">
              {news}
            </p>
          ))}
          <Changes data={added.addition.data} />
        </div>
      )}
    </div>
  );
}
