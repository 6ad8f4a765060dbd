project('notes', 'c', default_options: ['werror=true'])

note = shared_library('note', 'note.c')
executable('notes', 'main.c', link_with: note)
