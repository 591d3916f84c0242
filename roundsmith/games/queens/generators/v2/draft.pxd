@cython.final
cdef class Draft(Walls):
    cdef Position position
    cdef Looks looks
    cdef Cells motif, left, above, new_left, new_above
    cdef int walls_cost, new_walls_cost
    cdef Units touched
    cdef vector[Cells] saved, new_regions
    cdef vector[int] region_costs, new_region_costs

    cdef void propose(self, int region, Cells cells) noexcept
    @cython.locals(left=Cells, above=Cells, added=int, regions=Units, cells=Cells)
    cdef int price(self) noexcept
    @cython.locals(regions=Units, cells=Cells)
    cdef bint keeps_regions_whole(self) noexcept
    @cython.locals(regions=Units, old=Cells, new=Cells, gained=Cells)
    cdef void swap(self) noexcept
    cdef void clear(self) noexcept
    cdef void save(self) noexcept
    cdef void go_back(self) noexcept
    cdef void put_in_reading_order(self) noexcept
    cdef int threshold(self, int temperature) noexcept
