# Written by `toolcost trim --left-out`: the rules that every task but
# latest-releases gives.
version: 1
encoding: json
tools:
  # Saves 88% of its results (157,485 tokens become 19,402), over 49 calls in
  # open-bugs, open-docs, untriaged, last-comment, last-reply, approved,
  # changed-setting, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name]
