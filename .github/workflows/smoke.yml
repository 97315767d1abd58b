name: Smoke test in Obsidian

on:
  workflow_dispatch:
    inputs:
      version:
        description: Obsidian's version, "latest", or "earliest" for the manifest's minAppVersion
        default: latest

permissions:
  contents: read

jobs:
  smoke:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Install a display and a window manager
        run: sudo apt-get update && sudo apt-get install -y xvfb herbstluftwm
      - name: Run the plugin in Obsidian
        run: xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' sh -c 'herbstluftwm & npm run test:smoke'
        env:
          OBSIDIAN_VERSION: ${{ inputs.version }}
