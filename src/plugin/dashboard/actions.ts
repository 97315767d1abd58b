import { Notice } from 'obsidian';
import type { TableFormat } from '../../core/coach/progress/tables.js';
import { localDate } from '../../workflows/calendar.js';
import { planTableExport } from '../../workflows/coach/progress.js';
import type { PluginContext } from '../context.js';

export async function exportTables(context: PluginContext, format: TableFormat): Promise<void> {
  const { events, damaged } = await context.history.read();
  const today = localDate(context.network.clock.now());
  const { profileFolder } = context.settings();
  const plan = await planTableExport(context.files, profileFolder, today, { events, format });
  await plan.write();
  const skipped = damaged.length > 0 ? ' Damaged parts of the history were skipped.' : '';
  new Notice(`Saved three ${format.toUpperCase()} files in ${plan.folder}.${skipped}`);
}
