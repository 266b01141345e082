/* bcryptprimitives.dll, which pydantic-core needs, Windows has and Wine 8 lacks. Not in the zip. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
  return RtlGenRandom(data, (ULONG)size);
}
