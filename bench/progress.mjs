/** Says what begins now, on standard error, so that the tables can be piped. */
export function step(what) {
  console.error(`${Math.round(process.uptime())} s`.padStart(7), what);
}
