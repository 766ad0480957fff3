void import('../launch').then(({ launch }) => launch({ file: process.argv[2], browser: true, open: false }))
