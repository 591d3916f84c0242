cdef bint finds_in_a_unit(Position position, int tier) noexcept
cdef bint applies(Position position, int tier, int unit) noexcept
cdef bint shortage(Position position, int unit) noexcept
cdef bint fill(Position position, int unit) noexcept
cdef bint arrangements(Position position, int unit) noexcept
cdef bint lists_ways(Position position, int unit) noexcept
cdef bint extends_way(Position position, Cells options, int need, Cells way, Cells closed) noexcept
cdef bint blocks(Position position, int unit) noexcept
@cython.locals(need=int)
cdef bint crowding(Position position, int unit) noexcept
@cython.locals(alike=Cells)
cdef Cells crowding_alike(Position position, Cells suspects, int unit, Cells left, int need) noexcept
@cython.locals(blocks_one=Cells, blocks_two=Cells, picked=int)
cdef Cells may_crowd(Position position, int unit) noexcept
@cython.locals(line=int, need=int)
cdef bint two_lines(Position position) noexcept
@cython.locals(need=int)
cdef bint is_tight(Position position, int line) noexcept
