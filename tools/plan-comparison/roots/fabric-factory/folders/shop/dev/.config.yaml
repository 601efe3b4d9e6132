name: Development
