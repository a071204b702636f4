import { runOnNode24 } from './node-24.js';

runOnNode24(process.argv.slice(2));
