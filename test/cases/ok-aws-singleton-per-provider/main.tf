terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "us"
  region = "us-east-1"
}

module "europe" {
  source = "./modules/baseline"
}

module "america" {
  source = "./modules/baseline"

  providers = { aws = aws.us }
}
