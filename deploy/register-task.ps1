# Registers a nightly `tcx full` with the Windows Task Scheduler:
#   .\deploy\register-task.ps1 -Folder C:\tcx
# It expects tcx in the folder's .venv, and runs while you are logged on. Set secrets as user
# environment variables, such as with `setx TCX_NOTIFY_URLS ...`. The sentence model is kept under
# %LOCALAPPDATA%\tcx; `tcx download` fetches it ahead of time.
param(
    [string]$Folder = (Get-Location).Path,
    [string]$At = "02:30",
    [string]$Name = "tcx"
)
$ErrorActionPreference = "Stop"

$Folder = (Resolve-Path -LiteralPath $Folder).Path
if (-not (Test-Path -LiteralPath (Join-Path $Folder ".venv\Scripts\tcx.exe"))) {
    throw "$Folder has no .venv\Scripts\tcx.exe. Install tcx there, or name another -Folder."
}

$action = New-ScheduledTaskAction -Execute "cmd.exe" -WorkingDirectory $Folder `
    -Argument "/c .venv\Scripts\tcx.exe full --wait >> tcx.log 2>&1"
$trigger = New-ScheduledTaskTrigger -Daily -At $At
# Without a zone, the time stays the local one across daylight-saving changes.
$trigger.StartBoundary = ([datetime]$At).ToString("s")
# StartWhenAvailable makes up for a night on which the machine was off.
$settings = New-ScheduledTaskSettingsSet -StartWhenAvailable -MultipleInstances IgnoreNew `
    -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries -ExecutionTimeLimit (New-TimeSpan -Hours 1)

Register-ScheduledTask -TaskName $Name -Description "tcx nightly trend radar" `
    -Action $action -Trigger $trigger -Settings $settings
