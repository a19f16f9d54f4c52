// In a file of its own: where GCC can inline these, it warns that new and free do not match.

#include <cstdlib>
#include <new>

int allocations = 0;

void* operator new(std::size_t size) {
    ++allocations;
    void* const memory = std::malloc(size + 1);
    if (memory == nullptr) std::abort();
    return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
