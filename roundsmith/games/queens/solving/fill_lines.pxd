
cdef bint regions_fill_lines(Position position) noexcept
cdef void link_to_lines(Position position, Units regions) noexcept
cdef void link_to_regions(Position position, Units lines, Units regions) noexcept
@cython.locals(found=Units)
cdef Units regions_meeting(Position position, int line, Units among) noexcept
cdef bint pair_up(Position position, Units regions, Units lines) noexcept
cdef int find_partner(Position position, int region, Units lines, Units unpaired) noexcept
@cython.locals(found=Units)
cdef Units partners(Position position, Units units) noexcept
@cython.locals(overgrown=Units, members=Units, spare=int)
cdef void keep_smallest_family(Position position, Units side, Units other) noexcept
