@echo off
rem Removes a forgotten PIN, whether or not kidsgames is running. Flags are passed on.
setlocal DisableDelayedExpansion
rem The Japanese lines are in code page 932, and only there is J the probe's fourth character.
set "probe=あｱｱJ"
title kidsgames
set result=1
if not exist "%~dp0app\python.exe" goto zipped

echo This removes the PIN, and keeps everything else. To keep the PIN, close this window.
if not "%probe:~3%"=="J" goto ask
echo 暗証番号だけを消去します。ほかのデータは残ります。やめるときは、このウィンドウを閉じてください。
:ask
pause
echo.
"%~dp0app\python.exe" -B -m kidsgames reset-pin %*
if %errorlevel% neq 0 goto failed

set result=0
echo Now double-click Start, and open parent mode to choose a new PIN.
if not "%probe:~3%"=="J" goto wait
echo 暗証番号を消去しました。Start をダブルクリックし、保護者モードで新しい番号を決めてください。
goto wait

:failed
echo Nothing was changed. The cause is above.
if not "%probe:~3%"=="J" goto wait
echo 暗証番号を消去できませんでした。原因は上のとおりです。
goto wait

:zipped
echo Unzip kidsgames first: right-click the zip file, and choose "Extract All".
if not "%probe:~3%"=="J" goto wait
echo 先に zip ファイルを右クリックして、「すべて展開」を選んでください。

:wait
echo.
pause
exit /b %result%
