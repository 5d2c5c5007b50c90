# Written by `toolcost trim --left-out`: the rules that every task but
# untriaged gives.
version: 1
encoding: json
tools:
  # Saves 81% of its results (69,561 tokens become 13,240), over 51 calls in
  # open-bugs, open-docs, last-comment, last-reply, approved, latest-releases,
  # changed-setting, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, state, comments,
           commit_id, dismissed, name, archived, tag_name]
