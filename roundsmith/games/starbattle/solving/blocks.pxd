cdef int fewest_blocks(Position position, Cells cells, int most) noexcept
cdef bint finds_rest(Position position, Cells cells, int stars) noexcept
cdef void try_rests(Position position, Cells cells, int blocks, Cells rest, Cells touching_all) noexcept
@cython.locals(worth=int)
cdef void keep_if_best(Position position, Cells rest, Cells touching_all) noexcept
