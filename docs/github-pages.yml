name: Publish the site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/afterglow
          key: toolchain-${{ hashFiles('scripts/lib/install.sh', 'scripts/libraries.txt') }}
      # A cache is never saved twice under one key, so this one gets a new key for each commit.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/ccache
          key: objects-${{ github.sha }}
          restore-keys: objects-
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/build site
        env:
          AFTERGLOW_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v4
