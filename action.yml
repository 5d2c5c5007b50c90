name: toolcost budget check
description: Fails when an API's calls or tokens move from its committed budget, and writes a job summary.

inputs:
  suite:
    description: The suite's folder.
    required: true
  file:
    description: The budget. By default budget.yaml in the suite's folder.
    default: ""

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        command -v toolcost >/dev/null && exit
        cd "$GITHUB_ACTION_PATH"
        digest=$(find Cargo.* bill field-spec fields harness mcp-servers proxy services support tasks wrapper -type f | sort | git hash-object --stdin-paths | git hash-object --stdin)
        # A binary needs the C library that it was built with.
        echo "digest=${ImageOS:-}-$digest" >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/toolcost/bin" >>"$GITHUB_PATH"
    - id: cache
      if: steps.source.outputs.digest
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/toolcost
        key: toolcost-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - if: steps.source.outputs.digest && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        rustup toolchain install 1.95 --profile minimal
        cargo +1.95 install --locked --path "$GITHUB_ACTION_PATH/harness" --root "$RUNNER_TEMP/toolcost"
    # Saved at once, since a failed check must not cost the next one another build.
    - if: steps.source.outputs.digest && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/toolcost
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - shell: bash
      env:
        BUDGET_SUITE: ${{ inputs.suite }}
        BUDGET_FILE: ${{ inputs.file }}
      run: '"$GITHUB_ACTION_PATH/.github/budget-check"'
