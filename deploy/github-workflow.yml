# Copy this file to .github/workflows/nightly.yml in your own copy of the tcx repository.
# The store is kept on the branch tcx-store, which anyone who can read the repository can read.
name: Nightly round

on:
  schedule:
    - cron: "37 2 * * *" # UTC
  workflow_dispatch:

permissions:
  contents: write

concurrency: tcx-store

jobs:
  round:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install tcx
        run: pip install -c requirements.lock ".[notify]"

      - name: Restore the store
        id: restore
        run: |
          found=$(git ls-remote --heads origin tcx-store)
          if [ -n "$found" ]; then
            git fetch --depth 1 origin tcx-store
            git worktree add --detach .tcx FETCH_HEAD
          else
            git worktree add --detach .tcx
            git -C .tcx switch --orphan tcx-store
            # Rounds are checked by their hashes, and history.db is rebuilt from them.
            echo '* -text' > .tcx/.gitattributes
            printf '%s\n' 'history.db*' '/.*lock*' '/.staging/' > .tcx/.gitignore
          fi

      # A cache cannot be changed, so each run saves a new one and restores the newest.
      # Losing it costs a download and the time to embed the last weeks' titles again.
      - name: Restore the sentence model, and history.db with its vectors
        uses: actions/cache/restore@v4
        with:
          path: |
            ~/.cache/tcx
            .tcx/history.db
          key: tcx-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tcx-

      - name: Make a round
        run: tcx full --root .tcx
        env:
          TCX_NOTIFY_URLS: ${{ secrets.TCX_NOTIFY_URLS }}
          TCX_HEARTBEAT_URL: ${{ secrets.TCX_HEARTBEAT_URL }}
          # Runners share their addresses, and so the limits for requests without a key.
          OPENALEX_API_KEY: ${{ secrets.OPENALEX_API_KEY }}
          GITHUB_TOKEN: ${{ github.token }}

      - name: Save the sentence model and history.db
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: |
            ~/.cache/tcx
            .tcx/history.db
          key: tcx-${{ github.run_id }}-${{ github.run_attempt }}

      # Also after a failed run, so that its alert is not sent again the next night.
      - name: Save the store
        if: ${{ !cancelled() && steps.restore.outcome == 'success' }}
        working-directory: .tcx
        run: |
          git add --all
          git diff --cached --quiet && exit 0
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "Store the run of $(date -u +%F)"
          git push origin HEAD:refs/heads/tcx-store
