# Written by `toolcost trim --left-out`: the rules that every task but
# changed-setting gives.
version: 1
encoding: json
tools:
  # Saves 87% of its results (162,236 tokens become 20,537), over 52 calls in
  # open-bugs, open-docs, untriaged, last-comment, last-reply, approved,
  # latest-releases, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
