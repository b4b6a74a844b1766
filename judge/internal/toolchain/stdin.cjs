// Windows has no /dev/stdin, by which many programs read their input. Node loads this first, and gives them descriptor 0.
const fs = require('fs');

const isStdin = (name) => name === '/dev/stdin';
const { readFileSync, readFile, openSync, createReadStream } = fs;

fs.readFileSync = (name, ...rest) => readFileSync(isStdin(name) ? 0 : name, ...rest);
fs.readFile = (name, ...rest) => readFile(isStdin(name) ? 0 : name, ...rest);
fs.openSync = (name, ...rest) => (isStdin(name) ? 0 : openSync(name, ...rest));
fs.createReadStream = (name, options) => {
  const given = typeof options === 'string' ? { encoding: options } : options;
  return createReadStream(name, isStdin(name) ? { ...given, fd: 0 } : options);
};

// Modules that import these by name must see them too. Node has this call from 12.12.
const { syncBuiltinESMExports } = require('module');
if (syncBuiltinESMExports) syncBuiltinESMExports();
