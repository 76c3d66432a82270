//! The unwinder's names, which the standard library mentions and Android lacks before API 30.
//! A panic aborts, so nothing unwinds, and a backtrace is empty.
#![no_std]

const END_OF_STACK: i32 = 5;

unsafe extern "C" {
    safe fn abort() -> !;
}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    END_OF_STACK
}

macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> ! {
            abort()
        }
    )*};
}

never_called! {
    _Unwind_Resume _Unwind_GetIP _Unwind_GetIPInfo _Unwind_SetIP _Unwind_SetGR _Unwind_GetCFA
    _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart _Unwind_GetTextRelBase
    _Unwind_GetDataRelBase _Unwind_FindEnclosingFunction
}
