import { render } from 'preact';
import { useWatch } from './keeping/watched';
import { navigation, type Place } from './navigation';
import { keepFocusIn } from './parts/focus';
import { Notice } from './parts/notices';
import { Close } from './screens/close';
import { Club } from './screens/club';
import { Compare } from './screens/compare';
import { Home } from './screens/home';
import { Scenario } from './screens/scenario';
import { Sheets } from './screens/sheets';
import { Workbench } from './workbench/workbench';

function Screen({ place }: { place: Place }) {
  switch (place.screen) {
    case 'home':
      return <Home />;
    case 'close':
      return <Close keeper={place.keeper} kept={place.entry} />;
    case 'scenario':
      return <Scenario given={place.given} />;
    case 'sheets':
      return <Sheets keeper={place.keeper} kept={place.pasted} given={place.given} />;
    case 'compare':
      return <Compare />;
    case 'club':
      return <Club keeper={place.keeper} kept={place.kept} />;
    case 'log':
      return <Workbench game={place.game} />;
  }
}

function App() {
  useWatch(navigation);
  return (
    <>
      {navigation.place && <Screen key={navigation.moves} place={navigation.place} />}
      <Notice />
    </>
  );
}

// A file that is dropped wide of its mark must not take the page's place.
for (const name of ['dragover', 'drop'] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

const root = document.getElementById('app') ?? document.body;
render(<App />, root);
keepFocusIn(root);
navigation.start();
