import { stubScanners } from '../workflows/notes/stub-scans.js';

/** They keep a scan between its jobs, so each scan needs a worker to itself. */
export const scanners = stubScanners();
