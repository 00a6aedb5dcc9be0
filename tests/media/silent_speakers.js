// As much of a browser as SDL needs to open a sound device under Node. It never asks for samples.
globalThis.AudioContext = class {
  sampleRate = 44100;
  createScriptProcessor() { return {connect() {}, disconnect() {}}; }
  close() {}
};
globalThis.document = {addEventListener() {}, getElementById() {}};
globalThis.autoResumeAudioContext = () => {};
globalThis.navigator ??= {};
