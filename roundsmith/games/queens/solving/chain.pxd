
cdef bint chain(Position position) noexcept
cdef bint follow_chain(Position position, int cell) noexcept
cdef int scarcest_unit(Position position, Cells free, Units among) noexcept
cdef void trace_chain(Position position, int last, int emptied) noexcept
