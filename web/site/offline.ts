/** Every page runs this. There are no service workers on file://, and no need for one. */
if (location.protocol !== 'file:') navigator.serviceWorker?.register('service-worker.js').catch(() => {});
