// The two functions of host.hpp, for Emscripten's linker. page/worker.js supplies `Module.host`.
/* global addToLibrary, Module, HEAPU8, UTF8ToString */
addToLibrary({
  host_read__deps: ["$UTF8ToString"],
  host_read: (name, offset, buffer, capacity) =>
    Module.host.read(UTF8ToString(name), offset, HEAPU8.subarray(buffer, buffer + capacity)),
  host_write__deps: ["$UTF8ToString"],
  host_write: (name, bytes, size) => Module.host.write(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size)),
});
