# Written by `toolcost trim --left-out`: the rules that every task but
# file-bug gives.
version: 1
encoding: json
tools:
  # Saves 88% of its results (160,879 tokens become 19,840), over 51 calls in
  # open-bugs, open-docs, untriaged, last-comment, last-reply, approved,
  # latest-releases, changed-setting, mark-stale and mark-older.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
