# Packages the extension for a tag such as v0.1.0, and publishes it wherever a token is set.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm ci
      - run: npm run check && npm run test:fast
      - name: Package, with the README's links and images pointing at this tag
        run: |
          npm pkg set repository.type=git "repository.url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npx vsce package --no-dependencies --githubBranch "$GITHUB_REF_NAME"
          npm pack --ignore-scripts
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            *.vsix
            *.tgz
          if-no-files-found: error

  # Apart from the build, so that only the two publishers' programs ever run beside a token.
  publish:
    needs: package
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - secret: VSCE_PAT
            publisher: "@vscode/vsce@3.9.2"
          - secret: OVSX_PAT
            publisher: ovsx@1.4.0
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Publish
        env:
          SECRET: ${{ matrix.secret }}
          TOKEN: ${{ secrets[matrix.secret] }}
          PUBLISHER: ${{ matrix.publisher }}
        run: |
          if [ -z "$TOKEN" ]; then
            echo "::notice::Not published with $PUBLISHER, as the secret $SECRET is not set."
            exit 0
          fi
          export "$SECRET=$TOKEN"
          npx --yes "$PUBLISHER" publish --skip-duplicate --packagePath ./*.vsix
