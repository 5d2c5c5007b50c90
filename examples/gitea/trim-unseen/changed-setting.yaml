# Written by `toolcost trim --left-out`: the rules that every task but changed-setting gives.
version: 1
encoding: json
tools:
  # Saves 89% of its results (141,475 tokens become 16,038), over 37 calls in open-bugs, untriaged,
  # last-comment, approved, latest-releases, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
