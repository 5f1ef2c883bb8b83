// The script of sandbox.html. It keeps one worker at a time, and runs nothing that it is sent in the frame itself,
// since code in a frame could carry data out by navigating.

// Opened by its address, or framed without `sandbox`, this page has its host's origin, and so that host's storage.
if (parent !== window && origin === "null") {
  let address: string | undefined;
  let worker: Worker | undefined;
  self.onmessage = ({ source, data, ports }: MessageEvent<Blob>) => {
    if (source !== parent) return;
    address ??= URL.createObjectURL(data);
    worker?.terminate();
    worker = new Worker(address);
    worker.postMessage(null, [...ports]);
  };
}

export {};
