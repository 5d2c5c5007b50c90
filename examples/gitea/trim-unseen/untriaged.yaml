# Written by `toolcost trim --left-out`: the rules that every task but untriaged gives.
version: 1
encoding: json
tools:
  # Saves 83% of its results (48,800 tokens become 8,450), over 36 calls in open-bugs, last-comment,
  # approved, latest-releases, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, state, comments,
           commit_id, dismissed, name, archived, tag_name]
