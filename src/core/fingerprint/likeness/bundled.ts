import data from './background.json';
import { Background } from './background.js';

let background: Background | undefined;

export const bundledBackground = (): Background => (background ??= new Background(data));
