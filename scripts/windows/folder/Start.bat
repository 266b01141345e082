@echo off
rem Starts kidsgames, or opens it if it is running. Flags are passed on.
setlocal DisableDelayedExpansion
rem The Japanese lines are in code page 932, and only there is J the probe's fourth character.
set "probe=あｱｱJ"
title kidsgames
if not exist "%~dp0app\python.exe" goto zipped
"%~dp0app\python.exe" -B -m kidsgames --open %*
if %errorlevel% equ 0 exit /b 0

echo.
echo kidsgames could not run. The cause is above, and "Read me" has help.
if not "%probe:~3%"=="J" goto wait
echo kidsgames を起動できませんでした。原因は上のとおりです。「Read me」もご覧ください。
goto wait

:zipped
echo Unzip kidsgames first: right-click the zip file, and choose "Extract All".
echo Then double-click Start in the new folder.
if not "%probe:~3%"=="J" goto wait
echo 先に zip ファイルを右クリックして、「すべて展開」を選んでください。
echo そのあと、できたフォルダーの中の Start をダブルクリックします。

:wait
echo.
pause
exit /b 1
