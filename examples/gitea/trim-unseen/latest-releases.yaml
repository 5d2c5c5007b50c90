# Written by `toolcost trim --left-out`: the rules that every task but latest-releases gives.
version: 1
encoding: json
tools:
  # Saves 89% of its results (136,724 tokens become 14,903), over 34 calls in open-bugs, untriaged,
  # last-comment, approved, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name]
