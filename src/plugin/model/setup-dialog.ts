import { chat, listModels } from '../../connectors/model/chat.js';
import { baseUrlOf, PRESETS, type ModelServer } from '../../connectors/model/servers.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { hasModel, modelKey, storeModelKey } from '../../workflows/model/server.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addChoice, addLine } from '../ui/fields.js';

const TEST_MESSAGE = 'Answer with the word OK.';

export class ModelSetupDialog extends FormDialog {
  protected start(): void {
    const { secrets, network } = this.context;
    const settings = this.context.settings();
    const body = this.screen('Language model');
    const usualUrl = settings.modelUrl || PRESETS[0].url;
    const preset = addChoice(
      body,
      'Server',
      [['', 'Another server'], ...PRESETS.map(({ url, name }) => [url, name] as const)],
      usualUrl,
    );
    const address = addLine(body, 'Address', usualUrl);
    const key = addLine(body, 'Key, if the server needs one');
    key.setAttrs({
      type: 'password',
      autocomplete: 'off',
      placeholder: 'Leave it empty to keep the stored one',
    });
    const model = addLine(body, 'Model', settings.modelName);
    const modelsEl = body.createDiv();
    const buttonsEl = body.createDiv('idiolect-links');
    const statusEl = body.createEl('p', {
      cls: 'idiolect-muted',
      text: `The test sends only “${TEST_MESSAGE}”`,
      attr: { role: 'status' },
    });
    // A key that was typed for one server must not go to the next, so each keeps its own entries.
    const entries = new Map<string, [address: string, key: string, model: string]>();
    let shown = preset.getValue();
    preset.onChange((url) => {
      entries.set(shown, [address.value, key.value, model.value]);
      [address.value, key.value, model.value] = entries.get(url) ?? [url, '', ''];
      shown = url;
      modelsEl.empty();
    });
    address.addEventListener('input', () => {
      shown = PRESETS.find(({ url }) => url === address.value)?.url ?? '';
      preset.setValue(shown);
    });

    const server = (needsModel: boolean): ModelServer => {
      const url = baseUrlOf(address.value);
      if (/[^!-~]/.test(key.value.trim()))
        throw new UserError('A key has no spaces or special characters. Paste it again.');
      if (needsModel && !model.value.trim()) throw new UserError('Choose a model.');
      return {
        url,
        model: model.value.trim(),
        key: key.value.trim() || modelKey(secrets, url),
        seconds: settings.modelSeconds,
      };
    };
    const list = async (): Promise<void> => {
      const names = await listModels(server(false), network, this.closed);
      statusEl.setText(`The server has ${counted(names.length, 'model')}.`);
      model.value ||= names[0] ?? '';
      modelsEl.empty();
      addChoice(
        modelsEl,
        'On this server',
        names.map((name) => [name, name] as const),
        model.value,
      ).onChange((name) => (model.value = name));
    };
    const test = async (): Promise<void> => {
      statusEl.empty();
      await chat(server(true), network, [{ role: 'user', content: TEST_MESSAGE }], this.closed);
      statusEl.setText('The model answers.');
    };
    this.addButton('List the models', list, buttonsEl);
    this.addButton('Test', test, buttonsEl);
    this.addButton('Save', () => this.save(server(true))).setCta();
    this.addCloseButton();
    if (hasModel(settings))
      this.addButton('Turn off', () => this.save({ url: '', model: '' })).setClass('mod-secondary');
  }

  private async save({ url, model, key = '' }: Omit<ModelServer, 'seconds'>): Promise<void> {
    storeModelKey(this.context.secrets, url, key);
    await this.context.saveSettings({ modelUrl: url, modelName: model });
    this.leave();
  }
}
