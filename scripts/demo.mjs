// `npm run demo` serves the built plugin to a browser on this computer, in the host that the tests use.
import { resolve } from 'node:path';
import { sourceExports } from '../bench/source.mjs';

const { startDemo } = await sourceExports('../test/browser/host/demo.ts');
const { origin } = await startDemo();
console.log(`Open ${origin} in a browser. Ctrl+C ends the demo.

To try learning a style, choose this export there: ${resolve('test/sample/Sent.mbox')}`);
