# Written by `toolcost trim`, for you to review. It keeps what the scripts of
# open-bugs, open-docs, untriaged, last-comment, last-reply, approved,
# latest-releases, changed-setting, mark-stale, mark-older and file-bug read,
# with ids and paging fields.
# Modelled, scripted-expert on trimmed: 0.67× the cost on these tasks, and
# 0.73× with each task left out in turn.
version: 1
encoding: json
tools:
  # Saves 87% of its results (162,388 tokens become 20,689), over 54 calls in
  # open-bugs, open-docs, untriaged, last-comment, last-reply, approved,
  # latest-releases, changed-setting, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
