document.getElementById('root')!.textContent = 'Lanewright'
