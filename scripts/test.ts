// Runs the given test files or folders, or all of them, and ends with the count.
import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { findBrowser } from '../tests/support/find-browser.ts';

const REPORT = '.tap/report.tap';

const run = (command: string, ...args: string[]) =>
  spawnSync(command, args, { stdio: 'inherit' }).status === 0;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function getBrowser() {
  console.error('The browser tests need Chromium, and none was found. Getting it.');
  // The system's package brings the libraries that Chromium needs, which Playwright's does not.
  if (process.getuid?.() === 0 && run('apt-get', 'update', '-qq'))
    run('apt-get', 'install', '-qqy', 'chromium');
  if (!findBrowser())
    run(process.execPath, 'node_modules/playwright/cli.js', 'install', 'chromium');
  if (!findBrowser())
    fail('Could not get Chromium. Install it, or set CHROMIUM_PATH, and try again.');
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['tests'];
const files = globSync(
  chosen.map((path) => (path.endsWith('.ts') ? path : `${path}/**/*.test.ts`)),
).toSorted();
if (files.length === 0) fail(`There are no tests in ${chosen.join(', ')}.`);

if (
  files.some((file) => !file.startsWith('tests/domain/')) &&
  !run(process.execPath, 'scripts/build.ts')
) {
  fail('The build failed.');
}
if (files.some((file) => file.startsWith('tests/browser/')) && !findBrowser()) getBrowser();

mkdirSync('.tap', { recursive: true });
rmSync(REPORT, { force: true });
const options = [
  `--reporter=${process.stdout.isTTY ? 'terse' : 'silent'}`,
  `--output-file=${REPORT}`,
  `--jobs=${Math.min(availableParallelism(), 4)}`,
];
const succeeded = run(process.execPath, 'node_modules/.bin/tap', 'run', ...options, ...files);

const report = readFileSync(REPORT, 'utf8');
// The live reporter redraws itself, so a log gets a line per file and each failure in full instead.
if (!process.stdout.isTTY) {
  console.log(report.match(/^ok .*|^ *not ok .*(\n +---\n[^]*?\n +\.\.\.$)?/gm)?.join('\n'));
}
const totals = report.match(/^# \{ total: .*$/gm)?.at(-1) ?? '';
const count = (kind: string) => Number(new RegExp(`${kind}: (\\d+)`).exec(totals)?.[1] ?? 0);
const failed = count('fail') || (succeeded ? 0 : 1);
console.log(
  `${count('pass')} passed, ${failed} failed${count('skip') ? `, ${count('skip')} skipped` : ''}`,
);
process.exitCode = failed ? 1 : 0;
