// The window around the plugin: ribbon, workspace, status bar, theme and platform.
import { Platform } from 'obsidian-test-mocks/obsidian';
import type { Theme } from '../protocol.js';
import { setIcon, setTooltip } from './icons.js';
import { Scope } from './scope.js';

interface ShellAction {
  icon: string;
  title: string;
  /** Pressed with Ctrl or Cmd. */
  key: string;
  run: () => void;
}

export function drawShell(workspaceEl: HTMLElement, actions: ShellAction[]) {
  const appEl = document.body.createDiv('app-container');
  const ribbonEl = appEl.createDiv('workspace-ribbon side-dock-ribbon mod-left');
  ribbonEl.createDiv('side-dock-actions');
  const ownActionsEl = ribbonEl.createDiv('side-dock-settings');
  const hotkeys = new Scope();
  for (const { icon, title, key, run } of actions) {
    drawAction(ownActionsEl, icon, title, run);
    hotkeys.register(['Mod'], key, () => {
      if (!document.querySelector('.modal')) run();
      return false;
    });
  }
  window.addEventListener('keydown', (event) => hotkeys.handleKey(event), { capture: true });

  workspaceEl.addClass('workspace');
  appEl.append(workspaceEl);
  appEl.createDiv('status-bar');
}

function drawAction(
  parentEl: HTMLElement,
  icon: string,
  title: string,
  onClick: (event: MouseEvent) => unknown,
) {
  const actionEl = parentEl.createDiv('clickable-icon side-dock-ribbon-action');
  setIcon(actionEl, icon);
  setTooltip(actionEl, title);
  actionEl.title = title;
  actionEl.addEventListener('click', onClick);
  return actionEl;
}

export function addRibbonAction(icon: string, title: string, onClick: (event: MouseEvent) => unknown) {
  return drawAction(document.body.find('.side-dock-actions'), icon, title, onClick);
}

export function addStatusBarItem() {
  return document.body.find('.status-bar').createDiv('status-bar-item');
}

export function showTheme(theme: Theme) {
  document.body.toggleClass('theme-light', theme === 'light');
  document.body.toggleClass('theme-dark', theme === 'dark');
}

export function showPlatform(phone: boolean) {
  document.body.toggleClass(['is-mobile', 'is-phone'], phone);
  Object.assign(Platform, {
    isDesktop: !phone,
    isDesktopApp: !phone,
    isMobile: phone,
    isMobileApp: phone,
    isPhone: phone,
    isAndroidApp: phone,
    isLinux: !phone,
    isWin: false,
  });
}

/** Obsidian hands these to the system browser. The returned list grows instead. */
export function recordOpenedUrls() {
  const urls: string[] = [];
  window.open = (url) => {
    urls.push(String(url));
    return null;
  };
  window.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (event.defaultPrevented || !link?.href || link.hasAttribute('download')) return;
    event.preventDefault();
    if (link.origin !== window.origin) urls.push(link.href);
  });
  return urls;
}
