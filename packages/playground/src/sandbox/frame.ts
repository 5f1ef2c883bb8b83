// The script of sandbox.html. It starts one worker, and runs nothing that it is sent in the frame itself, since
// code in a frame could carry data out by navigating.

// Opened by its address, or framed without `sandbox`, this page has its host's origin, and so that host's storage.
if (parent !== window && origin === "null") {
  self.onmessage = ({ source, data, ports }: MessageEvent<Blob>) => {
    if (source !== parent) return;
    self.onmessage = null;
    new Worker(URL.createObjectURL(data)).postMessage(null, [...ports]);
  };
}

export {};
