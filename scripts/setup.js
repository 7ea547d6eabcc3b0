// node scripts/setup.js [build] [test] [lint]
// Installs whatever those jobs need and the machine lacks, saying so first. It uses only Node's own
// modules, since it runs before the npm packages are there.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findBrowser, hasSanitizers, onPath } from './programs.js';

/** For each program: the jobs that need it, how to find it, and its package under each manager. */
const PROGRAMS = [
  { name: 'Emscripten', jobs: ['build'], isThere: () => onPath('emcmake'), packages: { all: 'emscripten' } },
  { name: 'CMake', jobs: ['build'], isThere: () => onPath('cmake'), packages: { all: 'cmake' } },
  { name: 'make', jobs: ['build'], isThere: () => onPath('make'), packages: { all: 'make' } },
  { name: 'GNU parallel', jobs: ['test'], isThere: () => onPath('parallel'), packages: { all: 'parallel' } },
  { name: 'Clang', jobs: ['test'], isThere: () => onPath('clang'), packages: { all: 'clang', brew: 'llvm' } },
  { name: 'Python', jobs: ['test'], isThere: () => onPath('python3'), packages: { all: 'python3', pacman: 'python' } },
  {
    name: "Clang's sanitizers",
    jobs: ['test'],
    isThere: hasSanitizers,
    packages: { all: 'compiler-rt', 'apt-get': 'libclang-rt-dev' },
  },
  {
    name: 'Chromium',
    jobs: ['test'],
    isThere: () => findBrowser('chrome'),
    packages: { all: 'chromium', brew: 'homebrew/cask/google-chrome' },
  },
  {
    name: 'Firefox',
    jobs: ['test'],
    isThere: () => findBrowser('firefox'),
    packages: {
      all: 'firefox',
      'apt-get': existsSync('/etc/lsb-release') ? 'firefox' : 'firefox-esr',
      brew: 'homebrew/cask/firefox',
    },
  },
  {
    name: 'clang-format',
    jobs: ['lint'],
    isThere: () => onPath('clang-format'),
    packages: { all: 'clang-format', dnf: 'clang-tools-extra', pacman: 'clang' },
  },
  {
    name: 'clang-tidy',
    jobs: ['lint'],
    isThere: () => onPath('clang-tidy'),
    packages: { all: 'clang-tidy', dnf: 'clang-tools-extra', pacman: 'clang', brew: 'llvm' },
  },
];

const MANAGERS = {
  'apt-get': (packages) => [
    ['apt-get', 'update'],
    ['apt-get', 'install', '-y', ...packages],
  ],
  dnf: (packages) => [['dnf', 'install', '-y', ...packages]],
  pacman: (packages) => [['pacman', '-S', '--needed', '--noconfirm', ...packages]],
  brew: (packages) => [['brew', 'install', ...packages]],
};

/** Output goes to standard error, so that `npm pack --json` stays JSON. */
const run = ([command, ...args], env) =>
  spawnSync(command, args, { stdio: ['inherit', 2, 2], env: { ...process.env, ...env } }).status === 0;

function stop(message) {
  console.error(message);
  process.exit(1);
}

function installPrograms(missing) {
  const names = missing.map(({ name }) => name).join(', ');
  const manager = Object.keys(MANAGERS).find(onPath);
  if (!manager)
    stop(
      `Missing: ${names}. No package manager was found (${Object.keys(MANAGERS).join(', ')}), so install them yourself and put them on PATH. On Windows, use WSL.`,
    );
  const needsSudo = manager !== 'brew' && process.getuid() !== 0;
  const packages = [...new Set(missing.map((program) => program.packages[manager] ?? program.packages.all))];
  const commands = MANAGERS[manager](packages).map((command) => (needsSudo ? ['sudo', ...command] : command));
  const written = commands.map((command) => command.join(' ')).join(' && ');
  const mayInstall =
    !needsSudo || (onPath('sudo') && (process.stdin.isTTY || spawnSync('sudo', ['-n', 'true']).status === 0));
  if (!mayInstall) stop(`Missing: ${names}. Installing needs root. Run this, then try again:\n  ${written}`);
  console.error(`Missing: ${names}. Installing with:\n  ${written}`);
  if (!commands.every((command) => run(command, { DEBIAN_FRONTEND: 'noninteractive' })))
    stop(`That failed. Install ${names} yourself, then try again.`);
  const still = missing.filter(({ isThere }) => !isThere());
  if (still.length)
    stop(
      `Installed, but not on PATH: ${still.map(({ name }) => name).join(', ')}. Open a new shell, or add them to PATH.`,
    );
}

function installPackages() {
  const record = 'node_modules/.package-lock.json';
  if (
    existsSync('node_modules/esbuild') &&
    !(existsSync(record) && statSync(record).mtimeMs < statSync('package-lock.json').mtimeMs - 5000)
  )
    return;
  console.error('Installing the npm packages.');
  // The flags undo settings that an enclosing `npm pack` or `npm install` passes down.
  if (!run(['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-dry-run', '--no-global', '--no-json']))
    stop('npm ci failed.');
}

const jobs = process.argv.slice(2);
const missing = PROGRAMS.filter((program) => program.jobs.some((job) => jobs.includes(job)) && !program.isThere());
if (missing.length) installPrograms(missing);
installPackages();
