# Written by `toolcost trim --left-out`: the rules that every task but
# last-comment gives.
version: 1
encoding: json
tools:
  # Saves 88% of its results (147,328 tokens become 18,099), over 44 calls in
  # open-bugs, open-docs, untriaged, last-reply, approved, latest-releases,
  # changed-setting, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
