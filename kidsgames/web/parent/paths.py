"""The addresses that one section links to in another."""

CHILDREN = "/parent/children"
ADD_CHILD = "/parent/children/add"
EDIT_CHILD = "/parent/children/edit"
IMPORT = "/parent/children/import"
PROGRESS = "/parent/progress"
CHILDS_PROGRESS = "/parent/progress/child"
