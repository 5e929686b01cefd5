// What the build puts in front of the service worker.
declare const BUILD: { version: string; files: string[] };
