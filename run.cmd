@echo off
rem Finds a conda tool, installs the launcher's Python, and hands over to it, as run does elsewhere.
rem Paths stay in quotes and out of brackets, since a folder may be named "gridwalk (1)" or "Q&A".
setlocal DisableDelayedExpansion
set "status="
rem A clone has the launcher in src, and an archive has it in lib.
set "code=%~dp0src"
if not exist "%code%\launch.py" set "code=%~dp0lib"
set "launcher=%code%\launcher"
if not exist "%launcher%\help.txt" goto :not_unpacked
if "%~1"=="help" goto :help
if "%~1"=="-h" goto :help
if "%~1"=="--help" goto :help

if not defined GRIDWALK_CACHE set "GRIDWALK_CACHE=%LOCALAPPDATA%\gridwalk"
for %%F in ("%GRIDWALK_CACHE%") do set "GRIDWALK_CACHE=%%~fF"

rem The last one found wins. The installers leave PATH alone, so their usual folders are searched too.
set "GRIDWALK_CONDA="
for %%D in ("%ProgramData%" "%LOCALAPPDATA%" "%USERPROFILE%") do for %%N in (anaconda3 miniconda3 miniforge3) do if exist "%%~D\%%N\Scripts\conda.exe" set "GRIDWALK_CONDA=%%~D\%%N\Scripts\conda.exe"
if defined CONDA_EXE set "GRIDWALK_CONDA=%CONDA_EXE%"
if defined MAMBA_EXE set "GRIDWALK_CONDA=%MAMBA_EXE%"
for %%T in (conda.exe mamba.exe micromamba.exe) do if not "%%~$PATH:T"=="" set "GRIDWALK_CONDA=%%~$PATH:T"

rem A finished install that can run the launcher holds a copy of its list of packages.
set "python_home="
for /f "usebackq delims=" %%L in ("%launcher%\packages.txt") do set "packages=%%L"
if not exist "%GRIDWALK_CACHE%" goto :install
pushd "%GRIDWALK_CACHE%"
for /d %%H in (launcher-*) do call :consider %%H
for /d %%H in (env-*) do call :consider %%H
popd
if defined python_home goto :hand_over

:install
if "%~1"=="doctor" goto :doctor
if not defined GRIDWALK_CONDA goto :no_conda

rem Each start installs into a folder of its own, so two at once need no lock.
set "python_home=%GRIDWALK_CACHE%\launcher-%RANDOM%-%TIME:~-2%"
echo Gridwalk: installing the launcher's Python; this happens once, and needs the network 1>&2
"%GRIDWALK_CONDA%" create --yes --quiet --prefix "%python_home%" --override-channels --channel conda-forge %packages% 1>&2
if not "%ERRORLEVEL%"=="0" goto :not_installed
rem micromamba catches Ctrl-C, and then reports success.
"%python_home%\python.exe" -I -c "import filelock, nbformat, yaml"
if not "%ERRORLEVEL%"=="0" goto :not_installed
copy /b "%launcher%\packages.txt" "%python_home%\packages.txt" >nul

:hand_over
if "%~1"=="update" goto :update
"%python_home%\python.exe" -BEs -X utf8 "%code%\launch.py" %*
set "status=%ERRORLEVEL%"
if "%status%"=="0" exit /b 0
goto :failed

:update
rem An update replaces this file, so nothing more may be read from it.
"%python_home%\python.exe" -BEs -X utf8 "%code%\launch.py" %* && exit /b 0 || exit /b 1

:consider
if not exist "%GRIDWALK_CACHE%\%1\packages.txt" exit /b
for /f "usebackq delims=" %%L in ("%GRIDWALK_CACHE%\%1\packages.txt") do set "installed=%%L"
if "%installed%"=="%packages%" set "python_home=%GRIDWALK_CACHE%\%1"
exit /b

:help
type "%launcher%\help.txt"
exit /b 0

:doctor
if defined GRIDWALK_CONDA echo ok       conda tool   "%GRIDWALK_CONDA%"
if not defined GRIDWALK_CONDA echo MISSING  conda tool
if not defined GRIDWALK_CONDA type "%launcher%\no-conda.txt"
type "%launcher%\not-installed.txt"
exit /b 1

:not_unpacked
echo Gridwalk: run.cmd needs the files beside it. Right-click the zip, choose Extract All, and start it from there. 1>&2
goto :failed

:no_conda
type "%launcher%\no-conda.txt" 1>&2
goto :failed

:not_installed
if exist "%python_home%" rmdir /s /q "%python_home%"
echo Gridwalk: could not install into "%GRIDWALK_CACHE%". Check the network and the free disk space, and try again. 1>&2

:failed
if not defined status set "status=1"
rem After a double click, the window would close before the reason could be read.
if "%~1"=="" pause
exit /b %status%
