import { setup as addDomExtensions } from 'obsidian-test-mocks/setup';
import { Host } from './host.js';

addDomExtensions();
// Obsidian runs on iOS 16, which lacks it.
Reflect.deleteProperty(URL, 'canParse');

window.startHost = (setup) => {
  window.host = new Host(setup);
  return window.host.start();
};

/** In an ordinary browser, nothing in Node stands behind the page. */
window.startDemo = async (setup, firstNote) => {
  const refuse = () => Promise.reject(new Error('The demo has no network.'));
  Object.assign(window, { sendRequest: refuse, openListener: refuse });
  const isDark = window.matchMedia('(prefers-color-scheme: dark)').matches;
  await window.startHost({ ...setup, theme: isDark ? 'dark' : 'light' });
  await window.host.openNote(firstNote, 'source');
};
