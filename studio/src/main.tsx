import './ui/base.css';
import {render} from 'preact';
import {Home} from './keeping/home';
import {Toasts, toastFailure} from './ui/toast';

addEventListener('unhandledrejection', event => toastFailure(event.reason));
// A file that is dropped beside its target would otherwise replace the page.
for (const kind of ['dragover', 'drop'] as const)
  addEventListener(kind, event => event.dataTransfer?.types.includes('Files') && event.preventDefault());

const root = document.getElementById('studio')!;
root.replaceChildren();
render(<><Home/><Toasts/></>, root);
